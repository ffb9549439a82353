#include <hibana/core/error.hpp>
#include <hibana/ecs/detail/pool.hpp>

#include <algorithm>

namespace hibana::detail {
namespace {

std::align_val_t pageAlignment(const ComponentType& type) {
    constexpr std::size_t cacheLine = 64;
    return std::align_val_t{std::max(type.alignment, cacheLine)};
}

} // namespace

Pool::Pool(const ComponentType& type, std::uint32_t index) : type_(type), index_(index) {}

Pool::~Pool() = default;

void Pool::addSparsePage(std::uint32_t entity) {
    const std::size_t page = entity / sparsePageSize;
    if (page > sparse_.size() && blankPage_ == nullptr) {
        blankPage_ = sparseMemory_.emplace_back(sparsePageSize).data();
    }
    if (page >= sparse_.size()) {
        sparse_.resize(page + 1, blankPage_);
        sparseEnd_ = sparse_.size() * sparsePageSize;
    }
    sparse_[page] = sparseMemory_.emplace_back(sparsePageSize).data();
}

Slot Pool::allocatePage(Chunk& owner) {
    if (freePages_.empty()) {
        if (pages_.size() >> (32 - rowBits) != 0) {
            throw Error("the world has no room for more components of type ", typeName(type_.id()));
        }
        freePages_.push_back(static_cast<std::uint32_t>(pages_.size()));
        pages_.push_back(nullptr);
        pageOwners_.push_back(nullptr);
    }
    const std::uint32_t page = freePages_.back();
    pages_[page] = ::operator new(owner.capacity * type_.size, pageAlignment(type_));
    pageOwners_[page] = &owner;
    freePages_.pop_back();
    return page << rowBits;
}

void Pool::freePage(Slot first) {
    const std::uint32_t page = first >> rowBits;
    ::operator delete(pages_[page], pageAlignment(type_));
    freePages_.push_back(page);
}

} // namespace hibana::detail
