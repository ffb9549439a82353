#include "caption_pool.hpp"

namespace hibana {
namespace {

/// A block that has held more bytes than this is not worth its memory.
constexpr std::size_t shortText = 256;

} // namespace

void CaptionPool::Return::operator()(TextBlock* block) const {
    if (std::unique_ptr<TextBlock> returned(block); returned->text().capacity() <= shortText) {
        returned->setStyle({}); // It lets go of the font.
        spares->push_back(std::move(returned));
    }
}

CaptionPool::Loan CaptionPool::borrow() {
    if (spares_->empty()) {
        spares_->push_back(std::make_unique<TextBlock>(typesetter_));
    }
    Loan loan(spares_->back().release(), {spares_});
    spares_->pop_back();
    return loan;
}

} // namespace hibana
