#pragma once

#include "bus_state.hpp"

#include <hibana/core/pinned.hpp>

#include <AL/alext.h>

#include <span>
#include <vector>

namespace hibana {

/// An OpenAL device and its context, with the effects that its sources share. One thread uses it at a time.
class AlOutput : Pinned {
public:
    static constexpr int memoryRate = 48'000;

    /// While one exists, this thread's OpenAL calls go to the output.
    class Use : Pinned {
    public:
        explicit Use(const AlOutput& output) { alcSetThreadContext(output.context_.get()); }
        ~Use() { alcSetThreadContext(nullptr); }
    };

    /// It mixes to memory unless a device is wanted and there is one.
    explicit AlOutput(bool wantsDevice);
    ~AlOutput();

    [[nodiscard]] bool isDevice() const { return isDevice_; }
    /// Whether the device is gone. OpenAL then counts all that a source is given as played at once.
    [[nodiscard]] bool isUnplugged() const;
    /// Without a device: mixes the next stereo frames.
    void render(std::span<float> samples) const;

    /// A filter that lets this much of the high notes through. It is good until the next call.
    [[nodiscard]] ALuint lowPass(float highs) const;
    /// The slot that has the bus's echo; 0 if that has none.
    [[nodiscard]] ALuint echoOf(const std::shared_ptr<const detail::BusState>& bus);
    /// Follows changes to the echoes, and frees those of buses that have gone.
    void updateEchoes();

private:
    struct EchoSlot {
        std::weak_ptr<const detail::BusState> bus;
        ALuint slot = 0;
        Echo applied{.gain = -1};
    };

    bool open(ALCdevice* device, std::vector<ALCint> attributes);
    void follow(EchoSlot& slot, const Echo& echo) const;

    std::unique_ptr<ALCdevice, decltype(&alcCloseDevice)> device_{nullptr, alcCloseDevice};
    std::unique_ptr<ALCcontext, decltype(&alcDestroyContext)> context_{nullptr, alcDestroyContext};
    bool isDevice_ = false;
    ALuint filter_ = 0;
    ALuint effect_ = 0;
    std::vector<EchoSlot> echoes_;
};

} // namespace hibana
