#include "sprite_workload.hpp"

#include <hibana/core/error.hpp>

#include <SDL3/SDL.h>

#include <cstring>

namespace bench {
namespace {

template <class T>
T checked(T result) {
    if (!result) {
        throw hibana::Error("SDL: ", SDL_GetError());
    }
    return result;
}

/// SDL is left running at the end: shutting it down would terminate the EGL display that Hibana shares.
class SdlSprites final : public SpriteContender {
public:
    explicit SdlSprites(const SpriteWorkload& workload) : rotated_(workload.rotated) {
        SDL_SetHint(SDL_HINT_VIDEO_DRIVER, "offscreen");
        checked(SDL_Init(SDL_INIT_VIDEO));
        window_ = checked(SDL_CreateWindow("", screen.x, screen.y, SDL_WINDOW_OPENGL));
        renderer_ = checked(SDL_CreateRenderer(window_, "opengl"));
        glFinish_ = checked(SDL_GL_GetProcAddress("glFinish"));
        std::vector<SDL_Texture*> textures;
        for (const hibana::Image& image : workload.images) {
            SDL_Texture* texture = checked(
                SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, spriteSide, spriteSide));
            checked(SDL_UpdateTexture(texture, nullptr, image.pixels().data(), spriteSide * 4));
            checked(SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND));
            textures.push_back(texture);
        }
        for (const SpriteStart& start : workload.sprites) {
            sprites_.push_back({start.location, start.velocity, {}, start.spin, start.tint, textures[start.image]});
        }
        SdlSprites::yield();
    }

    void frame() override {
        draw(true);
        SDL_RenderPresent(renderer_);
        glFinish_();
    }

    void yield() override { SDL_GL_MakeCurrent(window_, nullptr); }

    double checksum() override {
        double sum = 0;
        for (const Sprite& sprite : sprites_) {
            sum += static_cast<double>(sprite.location.x + sprite.location.y);
        }
        return sum;
    }

    hibana::Image picture() override {
        draw(false);
        SDL_Surface* read = checked(SDL_RenderReadPixels(renderer_, nullptr));
        hibana::Image image(screen);
        checked(SDL_ConvertPixels(screen.x, screen.y, read->format, read->pixels, read->pitch, SDL_PIXELFORMAT_RGBA32,
                                  image.pixels().data(), screen.x * 4));
        SDL_DestroySurface(read);
        yield();
        return image;
    }

private:
    struct Sprite {
        Vec2 location;
        Vec2 velocity;
        Angle angle;
        Angle spin;
        hibana::Color tint;
        SDL_Texture* texture;
    };

    void draw(bool moving) {
        SDL_SetRenderDrawColor(renderer_, 0, 0, 0, 255);
        SDL_RenderClear(renderer_);
        for (Sprite& sprite : sprites_) {
            if (moving) {
                bounce(sprite.location, sprite.velocity);
                sprite.angle += sprite.spin;
            }
            SDL_SetTextureColorModFloat(sprite.texture, sprite.tint.r, sprite.tint.g, sprite.tint.b);
            SDL_SetTextureAlphaModFloat(sprite.texture, sprite.tint.a);
            const SDL_FRect box{sprite.location.x - spriteSide / 2.f, sprite.location.y - spriteSide / 2.f, spriteSide,
                                spriteSide};
            if (rotated_) {
                SDL_RenderTextureRotated(renderer_, sprite.texture, nullptr, &box, sprite.angle.degrees(), nullptr,
                                         SDL_FLIP_NONE);
            } else {
                SDL_RenderTexture(renderer_, sprite.texture, nullptr, &box);
            }
        }
    }

    bool rotated_;
    SDL_Window* window_ = nullptr;
    SDL_Renderer* renderer_ = nullptr;
    SDL_FunctionPointer glFinish_ = nullptr;
    std::vector<Sprite> sprites_;
};

} // namespace

std::unique_ptr<SpriteContender> sdlSprites(const SpriteWorkload& workload) {
    return std::make_unique<SdlSprites>(workload);
}

} // namespace bench
