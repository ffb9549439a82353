#pragma once

#include <hibana/audio.hpp>
#include <hibana/hibana.hpp>

/// Plays each clip of an atlas, side by side.
class ClipShow : public hibana::Node {
public:
    ClipShow(hibana::Log& log, const hibana::SpriteAtlas& atlas);
};

/// Plays a sound over its waveform, and again on Space.
class SoundShow : public hibana::Node {
public:
    SoundShow(hibana::Audio& audio, const std::filesystem::path& file);

    void onUpdate() override;
    void onDestroy() override;

private:
    hibana::Audio& audio_;
    hibana::Sound sound_;
    hibana::Voice voice_;
    hibana::NodeRef<hibana::RectangleShape> needle_;
    float peak_ = 0;
};
