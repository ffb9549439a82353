#pragma once

#include <hibana/core/callback.hpp>
#include <hibana/core/tether.hpp>
#include <hibana/motion/easing.hpp>

#include <vector>

namespace hibana {

namespace detail {
class TweenPart;
}

/// A change over time, described. `Tweens::play` runs it. Times are in seconds, and a negative or NaN one throws.
class [[nodiscard]] Tween {
public:
    /// A count of repeats that has no end.
    static constexpr int forever = -1;

    /// Calls `set` with the values on the way.
    template <Blendable T, std::invocable<T> Set>
    static Tween between(T from, std::type_identity_t<T> to, double seconds, Set set) {
        return change({}, seconds,
                      [from, to, set = std::move(set)](float share) mutable { set(blend(from, to, share)); });
    }
    /// The same from what `get` gives when its turn first comes. Once `target` has gone, neither is called.
    template <Blendable T, std::invocable Get, std::invocable<T> Set>
    static Tween to(T value, double seconds, Get get, Set set, Tether target = {}) {
        return change(
            std::move(target), seconds,
            [value, get = std::move(get), set = std::move(set), from = std::optional<T>()](float share) mutable {
                if (!from) {
                    from = get();
                }
                set(blend(*from, value, share));
            });
    }
    static Tween pause(double seconds);
    /// Calls it whenever the time passes it going forwards.
    static Tween call(Callback<void()> function);

    /// One after the other.
    static Tween sequence(std::vector<Tween> steps) { return combine(std::move(steps), true); }
    static Tween sequence(std::same_as<Tween> auto... steps) { return sequence(listOf(std::move(steps)...)); }
    /// All at once, until the longest ends.
    static Tween group(std::vector<Tween> members) { return combine(std::move(members), false); }
    static Tween group(std::same_as<Tween> auto... members) { return group(listOf(std::move(members)...)); }

    /// On a sequence or a group, it bends the time of the whole.
    Tween ease(Easing curve) &&;
    /// Before the first play only.
    Tween delay(double seconds) &&;
    /// The number of plays in all. Throws unless it is at least 1, or `forever` for one that takes time.
    Tween repeat(int plays = forever) &&;
    /// Every second play runs backwards. Without `repeat`, there are two.
    Tween yoyo() &&;
    Tween then(Tween next) &&;
    Tween then(Callback<void()> function) && { return std::move(*this).then(call(std::move(function))); }

    /// It is moved, and never copied.
    Tween(Tween&& other) noexcept;
    Tween& operator=(Tween&& other) noexcept;
    ~Tween();

private:
    friend class Tweens;

    explicit Tween(std::unique_ptr<detail::TweenPart> part);
    static Tween change(Tether target, double seconds, Callback<void(float)> apply);
    static Tween combine(std::vector<Tween> tweens, bool oneByOne);
    static std::vector<Tween> listOf(auto... tweens) {
        std::vector<Tween> list;
        (list.push_back(std::move(tweens)), ...);
        return list;
    }
    /// Throws if it was moved from.
    [[nodiscard]] std::unique_ptr<detail::TweenPart> take();

    std::unique_ptr<detail::TweenPart> part_;
};

} // namespace hibana
