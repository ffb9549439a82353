#include "bus_state.hpp"

namespace hibana {

Bus::Bus() : state_(std::make_shared<detail::BusState>()) {}

float Bus::gain() const { return state_->gain; }

void Bus::setGain(float gain) const { state_->gain = within(gain, 0, loudestGain); }

void Bus::setLowPass(float strength) const { state_->lowPass = within(strength, 0, 1); }

void Bus::setEcho(const Echo& echo) const {
    state_->echoDelay = within(echo.delay, 0, Echo::longestDelay);
    state_->echoFeedback = within(echo.feedback, 0, 0.95f);
    state_->echoGain = within(echo.gain, 0, 1);
}

} // namespace hibana
