#pragma once

#include <hibana/text/text_block.hpp>

namespace hibana {

/// Lends text blocks, and keeps those that come back with their buffers, so that widgets come and go without
/// allocating.
class CaptionPool {
    using Spares = std::vector<std::unique_ptr<TextBlock>>;

    struct Return {
        std::shared_ptr<Spares> spares;
        void operator()(TextBlock* block) const;
    };

public:
    using Loan = std::unique_ptr<TextBlock, Return>;

    explicit CaptionPool(Typesetter& typesetter) : typesetter_(typesetter) {}

    [[nodiscard]] Loan borrow();

private:
    Typesetter& typesetter_;
    std::shared_ptr<Spares> spares_ = std::make_shared<Spares>();
};

} // namespace hibana
