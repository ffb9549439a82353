#pragma once

#include "platform/native_metrics.hpp"

#include <vector>

struct GLFWwindow;

namespace hibana {

[[nodiscard]] NativeMetrics metricsOf(GLFWwindow* window);
/// From now on, what happens to the window is appended to `events`, which must outlive it.
void listenTo(GLFWwindow* window, std::vector<Event>& events);

} // namespace hibana
