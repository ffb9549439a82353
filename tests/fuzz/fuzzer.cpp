// Usage: fuzzer --reader=NAME [LIBFUZZER FLAGS] CORPUS_FOLDER

#include "fuzz/readers.hpp"

#include <unistd.h>

#include <cstdlib>
#include <fstream>
#include <iostream>

namespace {

using namespace hibana;
namespace fs = std::filesystem;

struct Target {
    const test::Reader& reader;
    fs::path folder;
    App app = test::prepareForReaders(folder);
};

/// Never destroyed, because libFuzzer ends the process.
Target* target = nullptr;

void aimAt(const test::Reader& reader, const fs::path& corpus) {
    for (std::size_t i = 0; i < reader.seeds.size(); ++i) {
        std::ofstream(corpus / concat("seed", i), std::ios::binary) << reader.seeds[i];
    }
    const fs::path folder = fs::absolute(concat("scratch/", getpid()));
    fs::create_directories(folder);
    target = new Target{reader, folder};
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): these are libFuzzer's
extern "C" int LLVMFuzzerInitialize(int* count, char*** values) {
    const std::span arguments(*values, static_cast<std::size_t>(*count));
    std::string names;
    for (const test::Reader& reader : test::readers()) {
        if (arguments.size() > 2 && arguments[1] == concat("--reader=", reader.name)) {
            aimAt(reader, arguments.back());
            return 0;
        }
        names += concat(" ", reader.name);
    }
    std::cerr << "Name one of the readers:" << names << '\n';
    std::_Exit(2);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    try {
        target->reader.feed(target->app, target->folder, {reinterpret_cast<const char*>(bytes), size});
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): that is a refusal
    }
    return 0;
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
