#include "assets/atlas_file.hpp"

#include <hibana/core/error.hpp>
#include <hibana/core/parse_number.hpp>

#include <pugixml.hpp>

namespace hibana {
namespace {

/// What one of the two formats calls things.
struct Dialect {
    const char* name;
    const char* width;
    const char* height;
    const char* turned;
    const char* offsetX;
    const char* offsetY;
    const char* wholeWidth;
    const char* wholeHeight;
    /// Starling gives the place of the whole in the trimmed part, and not the other way round.
    float offsetSign;
};

constexpr Dialect starling{"name", "width", "height", "rotated", "frameX", "frameY", "frameWidth", "frameHeight", -1};
constexpr Dialect texturePacker{"n", "w", "h", "r", "oX", "oY", "oW", "oH", 1};

AtlasFile::Frame readXmlFrame(const pugi::xml_node& node, const Dialect& dialect) {
    const std::string name = node.attribute(dialect.name).value();
    const auto number = [&](const char* field, std::optional<float> otherwise = {}) {
        const std::string_view text = node.attribute(field).value();
        if (text.empty() && otherwise) {
            return *otherwise;
        }
        const std::optional<float> value = parseNumber<float>(text);
        if (!value) {
            throw Error("the frame \"", name, "\" needs a number for \"", field, "\", but has \"", text.substr(0, 40),
                        "\"");
        }
        return *value;
    };
    return {.name = name,
            .region = {{number("x"), number("y")}, {number(dialect.width), number(dialect.height)}},
            .size = {number(dialect.wholeWidth, 0), number(dialect.wholeHeight, 0)},
            .offset = Vec2{number(dialect.offsetX, 0), number(dialect.offsetY, 0)} * dialect.offsetSign,
            .turned = node.attribute(dialect.turned).as_bool()};
}

} // namespace

AtlasFile readAtlasXml(std::string_view text) {
    pugi::xml_document document;
    if (const auto parsed =
            document.load_buffer(text.data(), text.size(), pugi::parse_default | pugi::parse_wnorm_attribute);
        !parsed) {
        throw Error("it is not well-formed XML at byte ", parsed.offset, ": ", parsed.description());
    }
    const pugi::xml_node root = document.child("TextureAtlas");
    if (root.empty()) {
        throw Error("it has no \"TextureAtlas\" element");
    }
    AtlasFile file{.image = root.attribute("imagePath").value()};
    for (const pugi::xml_node& node : root.children()) {
        if (const std::string_view kind = node.name(); kind == "SubTexture" || kind == "sprite") {
            file.frames.push_back(readXmlFrame(node, kind == "sprite" ? texturePacker : starling));
        }
    }
    return file;
}

} // namespace hibana
