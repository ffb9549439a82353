#include "players.hpp"

#include <algorithm>

using namespace hibana;

ClipShow::ClipShow(Log& log, const SpriteAtlas& atlas) {
    constexpr float cell = 120;
    constexpr float caption = 20;
    const auto count = static_cast<int>(atlas.clips().size());
    const auto columns = static_cast<int>(std::ceil(std::sqrt(count * 2.0)));
    for (int index = 0; const AnimationClip& clip : atlas.clips()) {
        const Vec2 corner = Vec2{index % columns, index / columns} * Vec2{cell, cell + caption};
        const auto sprite = add<AnimatedSprite>(atlas, clip.name);
        const float fit = (cell - 8) / std::max({sprite->size().x, sprite->size().y, 1.f});
        sprite->setScale(fit > 1 ? std::floor(fit) : fit);
        sprite->setPivot({0.5f, 0.5f});
        sprite->setLocation(corner + cell / 2);
        sprite->finished.connect([sprite](const std::string& name) { sprite->play(name); });
        const auto name = add<Text>(clip.name, TextStyle{.size = 12, .align = {0.5f, 0}, .maxLines = 1});
        name->setSize({cell, caption});
        name->setLocation(corner + Vec2{0, cell});
        ++index;
    }
    Node::setSize(Vec2{std::min(columns, count), (count + columns - 1) / columns} * Vec2{cell, cell + caption});
    log.info(count, " clips in ", atlas.frames().size(), " frames");
}

SoundShow::SoundShow(Audio& audio, const std::filesystem::path& file)
    : audio_(audio), sound_(audio.sound(file)), voice_(audio.play(sound_)) {
    constexpr std::size_t columns = 640;
    Node::setSize({columns, 200});
    const std::span samples = sound_.samples();
    for (std::size_t column = 0; column < columns; ++column) {
        const std::size_t first = column * samples.size() / columns;
        const auto [low, high] =
            std::ranges::minmax(samples.subspan(first, std::max<std::size_t>(samples.size() / columns, 1)));
        add<RectangleShape>(Vec2{1, 1 + 100 * (high - low)}, Color::hex(0x5B9DFF))
            ->setLocation({column, 100 - 100 * high});
    }
    needle_ = add<RectangleShape>(Vec2{2, size().y}, colors::white);
}

void SoundShow::onUpdate() {
    if (scene().keyboard()[Key::Space].pressed()) {
        voice_ = audio_.play(sound_, {.mostVoices = 1});
    }
    needle_->setLocation({static_cast<double>(size().x) * voice_.position() / sound_.seconds(), 0});
    for (const float sample : audio_.mixed()) {
        peak_ = std::max(peak_, std::abs(sample));
    }
}

void SoundShow::onDestroy() {
    if (!audio_.hasDevice()) {
        scene().log().info("nothing was heard, but the mix's peak so far is ", std::round(peak_ * 1e4f) / 1e4f);
    }
}
