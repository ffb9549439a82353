#pragma once

namespace hibana {

/// Base of objects that others point at, which therefore are neither copied nor moved.
class Pinned {
public:
    Pinned(const Pinned&) = delete;
    Pinned& operator=(const Pinned&) = delete;

protected:
    Pinned() = default;
    ~Pinned() = default;
};

} // namespace hibana
