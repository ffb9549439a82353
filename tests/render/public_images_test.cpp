#include "support/support.hpp"

#include <cstdlib>
#include <iostream>

using namespace test;
namespace fs = std::filesystem;

TEST_CASE("PngSuite and the Kenney art load, and draw at 1:1 exactly") {
    const fs::path data = publicData();
    if (data.empty()) {
        return;
    }
    App app = drawingApp().build();
    const auto sprite = sceneOf(app).add<Sprite>();
    int drawn = 0;
    for (const char* set : {"pngsuite", "kenney-pixel-platformer", "kenney-space-shooter"}) {
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(fs::path(data) / set)) {
            const fs::path& file = entry.path();
            if (file.extension() != ".png") {
                continue;
            }
            CAPTURE(file);
            // The suite has a plain RGBA twin of each primary image.
            const bool hasTwin = file.parent_path().filename() == "primary";
            Image expected = Image::load(hasTwin ? fs::path(data) / "pngsuite/primary_check" / file.filename() : file);
            for (Rgba& pixel : expected.pixels()) {
                const auto overBlack = [&pixel](std::uint8_t channel) {
                    return static_cast<std::uint8_t>(std::lround(channel * pixel.a / 255.0));
                };
                pixel = {overBlack(pixel.r), overBlack(pixel.g), overBlack(pixel.b), 255};
            }
            sprite->setTexture(app.get<Assets>().texture(file));
            app.get<Window>().setSize(sprite->size());
            CHECK(difference(nextFrame(app), expected) == 0);
            ++drawn;
        }
    }
    CHECK(drawn > 400);

    const fs::path suite = fs::path(data) / "pngsuite";
    CHECK(difference(Image::load(suite / "iphone/iphone_z06n2c08.png"), Image::load(suite / "primary/z06n2c08.png")) ==
          0);
}
