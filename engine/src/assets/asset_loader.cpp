#include <hibana/assets/asset_loader.hpp>
#include <hibana/core/outside.hpp>

#include <condition_variable>
#include <deque>
#include <future>
#include <mutex>
#include <thread>

namespace hibana {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::milliseconds timeForFinishing{4};

} // namespace

struct AssetLoader::State {
    struct Job {
        std::future<Finish> decoded;
        std::uintmax_t weight = 0;
    };

    explicit State(Assets& owner) : assets(owner) {}

    void work(const std::stop_token& stop) {
        std::unique_lock lock(mutex);
        while (added.wait(lock, stop, [this] { return !undecoded.empty(); }) && !stop.stop_requested()) {
            std::packaged_task<Finish()> decode = std::move(undecoded.front());
            undecoded.pop_front();
            lock.unlock();
            decode();
            lock.lock();
        }
    }

    Assets& assets;
    std::deque<Job> unfinished;
    std::vector<std::shared_ptr<void>> held;
    std::uintmax_t totalWeight = 0;
    std::uintmax_t doneWeight = 0;

    std::mutex mutex;
    std::condition_variable_any added;
    std::deque<std::packaged_task<Finish()>> undecoded;
    std::jthread worker{[this](const std::stop_token& stop) { work(stop); }};
};

AssetLoader::AssetLoader(Assets& assets) : state_(std::make_unique<State>(assets)) {}
AssetLoader::AssetLoader(AssetLoader&& other) noexcept = default;
AssetLoader::~AssetLoader() = default;

AssetLoader::State& AssetLoader::state() const {
    if (!state_) {
        throw Error("an AssetLoader was used after it was moved");
    }
    return *state_;
}

void AssetLoader::keep(std::shared_ptr<void> asset) { state().held.push_back(std::move(asset)); }

void AssetLoader::addTexture(const FilePath& path, const TextureOptions& options) {
    if (hold(state().assets.findTexture(path, options))) {
        return;
    }
    add(path, [&assets = state().assets, options](const fs::path& file) -> Finish {
        return [&assets, options, file, image = Image::load(file)]() mutable {
            return std::make_shared<Texture>(
                assets.cachedTexture(file, options, [&](const fs::path&) { return std::move(image); }));
        };
    });
}

void AssetLoader::addFont(const FilePath& path, int index) {
    if (hold(state().assets.findFont(path, index))) {
        return;
    }
    add(path, [&assets = state().assets, index](const fs::path& file) -> Finish {
        return [&assets, index, file, font = Font::load(file, index)] {
            return std::make_shared<Font>(assets.cachedFont(file, index, [&](const fs::path&) { return font; }));
        };
    });
}

void AssetLoader::add(const FilePath& path, Callback<Finish(const fs::path&)> decode) {
    State& own = state();
    const fs::path file = own.assets.find(path);
    const std::uintmax_t weight = 1 + (fs::is_regular_file(file) ? fs::file_size(file) : 0);
    std::packaged_task<Finish()> task([file, decode = std::move(decode)] { return decode(file); });
    own.unfinished.push_back({task.get_future(), weight});
    own.totalWeight += weight;
    const std::scoped_lock lock(own.mutex);
    own.undecoded.push_back(std::move(task));
    own.added.notify_one();
}

bool AssetLoader::update() {
    State& own = state();
    const auto deadline = std::chrono::steady_clock::now() + timeForFinishing;
    const auto isDue = [&] {
        return std::chrono::steady_clock::now() < deadline &&
               own.unfinished.front().decoded.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    };
    while (!own.unfinished.empty() &&
           own.assets.outside_.isDone(isDue, [&] { own.unfinished.front().decoded.wait(); })) {
        State::Job job = std::move(own.unfinished.front());
        own.unfinished.pop_front();
        own.doneWeight += job.weight;
        keep(job.decoded.get()());
    }
    return own.unfinished.empty();
}

float AssetLoader::progress() const {
    const State& own = state();
    return own.unfinished.empty() ? 1 : static_cast<float>(own.doneWeight) / static_cast<float>(own.totalWeight);
}

} // namespace hibana
