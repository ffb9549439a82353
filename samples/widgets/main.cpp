// Every element, and an options screen with rebinding. Given a file, it keeps the bindings there.

#include "gallery.hpp"
#include "options.hpp"

#include <hibana/core/input_file.hpp>
#include <hibana/core/output_file.hpp>

namespace sample {
namespace {

class BindingsFile : public Initializable, public Disposable {
public:
    BindingsFile(Arguments& arguments, InputMap& actions)
        : actions_(actions), file_(arguments.values.empty() ? "" : fromUtf8(arguments.values[0])) {}

    void onStart() override {
        if (std::filesystem::exists(file_)) {
            actions_.fromJson(readInputFile(file_, InputMap::largestJson));
        }
    }

    void onDispose() override {
        if (file_.empty()) {
            return;
        }
        // Written beside it and then renamed, so that a full disk leaves the old one whole.
        replaceFile(file_, actions_.toJson());
    }

private:
    InputMap& actions_;
    std::filesystem::path file_;
};

} // namespace
} // namespace sample

int main(int argc, char** argv) {
    using namespace sample;
    return App::create(argc, argv)
        .window({.title = "Hibana widgets", .size = {1000, 680}})
        .background(Theme{}.well)
        .usage("[BINDINGS_FILE]")
        .use<UIManager>()
        .use<InputMap>(declareActions)
        .use<Settings>()
        .use<BindingsFile>()
        .run<Gallery>();
}
