#include "al/al_output.hpp"

#include <hibana/core/error.hpp>

#include <algorithm>
#include <utility>

namespace hibana {

AlOutput::AlOutput(bool wantsDevice) : isDevice_(wantsDevice && open(alcOpenDevice(nullptr), {})) {
    if (!isDevice_ && !open(alcLoopbackOpenDeviceSOFT(nullptr),
                            {ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT, ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT,
                             ALC_FREQUENCY, memoryRate, ALC_OUTPUT_LIMITER_SOFT, ALC_FALSE})) {
        throw Error("OpenAL cannot mix to memory; Hibana needs OpenAL Soft 1.18 or later");
    }
    const Use use(*this);
    alGenFilters(1, &filter_);
    alFilteri(filter_, AL_FILTER_TYPE, AL_FILTER_LOWPASS);
    alGenEffects(1, &effect_);
    alEffecti(effect_, AL_EFFECT_TYPE, AL_EFFECT_ECHO);
    alEffectf(effect_, AL_ECHO_LRDELAY, 0);
    alEffectf(effect_, AL_ECHO_DAMPING, 0);
}

AlOutput::~AlOutput() {
    const Use use(*this);
    for (const EchoSlot& echo : echoes_) {
        alDeleteAuxiliaryEffectSlots(1, &echo.slot);
    }
    alDeleteEffects(1, &effect_);
    alDeleteFilters(1, &filter_);
}

bool AlOutput::open(ALCdevice* device, std::vector<ALCint> attributes) {
    // A game in two dimensions wants plain left and right, on headphones too.
    attributes.insert(attributes.end(), {ALC_HRTF_SOFT, ALC_FALSE, 0});
    device_.reset(device);
    context_.reset(device != nullptr ? alcCreateContext(device, attributes.data()) : nullptr);
    return context_ != nullptr;
}

bool AlOutput::isUnplugged() const {
    ALCint connected = ALC_TRUE;
    alcGetIntegerv(device_.get(), ALC_CONNECTED, 1, &connected);
    return connected == ALC_FALSE;
}

void AlOutput::render(std::span<float> samples) const {
    alcRenderSamplesSOFT(device_.get(), samples.data(), static_cast<ALCsizei>(samples.size() / 2));
}

ALuint AlOutput::lowPass(float highs) const {
    alFilterf(filter_, AL_LOWPASS_GAINHF, highs);
    return filter_;
}

ALuint AlOutput::echoOf(const std::shared_ptr<const detail::BusState>& bus) {
    if (bus->echoGain == 0) {
        return 0;
    }
    const auto known = std::ranges::find_if(echoes_, [&bus](const EchoSlot& each) { return each.bus.lock() == bus; });
    if (known != echoes_.end()) {
        return known->slot;
    }
    EchoSlot& made = echoes_.emplace_back(EchoSlot{bus});
    alGenAuxiliaryEffectSlots(1, &made.slot);
    follow(made, bus->echo());
    return made.slot;
}

void AlOutput::follow(EchoSlot& slot, const Echo& echo) const {
    if (std::exchange(slot.applied, echo) != echo) {
        alEffectf(effect_, AL_ECHO_DELAY, echo.delay);
        alEffectf(effect_, AL_ECHO_FEEDBACK, echo.feedback);
        alAuxiliaryEffectSloti(slot.slot, AL_EFFECTSLOT_EFFECT, static_cast<ALint>(effect_));
        alAuxiliaryEffectSlotf(slot.slot, AL_EFFECTSLOT_GAIN, echo.gain);
    }
}

void AlOutput::updateEchoes() {
    for (EchoSlot& echo : echoes_) {
        if (const auto bus = echo.bus.lock()) {
            follow(echo, bus->echo());
        } else {
            alDeleteAuxiliaryEffectSlots(1, &echo.slot);
            echo.slot = 0;
        }
    }
    std::erase_if(echoes_, [](const EchoSlot& each) { return each.slot == 0; });
}

} // namespace hibana
