#pragma once

namespace hibana {

/// The common base of the hooks, by which a container tells plugins from other services.
class Plugin {
public:
    virtual ~Plugin() = default;
};

} // namespace hibana
