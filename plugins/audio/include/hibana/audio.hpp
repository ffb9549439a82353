#pragma once

// Sound effects and music. Install them with use<Audio>().

#include <hibana/audio/audio.hpp>
