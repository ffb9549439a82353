#include <hibana/motion/autoplayer.hpp>

namespace hibana {
namespace {

class PlayerRun final : public detail::Activity {
public:
    PlayerRun(Tether owner, Callback<void(const Time&)> advance)
        : Activity(std::move(owner)), advance_(std::move(advance)) {}

private:
    void advance(const Time& time) override { advance_(time); }
    void release() override { advance_ = {}; }

    Callback<void(const Time&)> advance_;
};

} // namespace

void Autoplayer::add(Tether owner, Callback<void(const Time&)> advance) {
    list_.add(std::make_shared<PlayerRun>(std::move(owner), std::move(advance)));
}

} // namespace hibana
