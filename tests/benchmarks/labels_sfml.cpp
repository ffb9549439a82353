#include "label_workload.hpp"

#include <hibana/core/error.hpp>

#include <SFML/Graphics.hpp>

namespace bench {
namespace {

class SfmlLabels final : public LabelContender {
public:
    explicit SfmlLabels(const LabelWorkload& workload) : work_(workload) {
        if (!font_.loadFromFile(workload.fontFile) || !target_.create(1280, 720)) {
            throw hibana::Error("SFML cannot load ", workload.fontFile, " or make a target");
        }
        for (int i = 0; i < labelCount; ++i) {
            labels_.emplace_back(work_.text(i, 0), font_, labelSize)
                .setPosition(labelLocation(i).x, labelLocation(i).y);
        }
        SfmlLabels::yield();
    }

    void change(int frame) override {
        for (int i = 0; sf::Text & label : labels_) {
            label.setString(work_.text(i++, frame));
        }
    }

    void draw() override {
        target_.clear();
        for (const sf::Text& label : labels_) {
            target_.draw(label);
        }
        target_.display();
    }

    void resume() override { context_.setActive(true); }
    void yield() override { context_.setActive(false); }

    double checksum() override {
        resume();
        double sum = 0;
        for (const sf::Text& label : labels_) {
            sum += static_cast<double>(label.findCharacterPos(label.getString().getSize()).x - label.getPosition().x);
        }
        return sum;
    }

private:
    const LabelWorkload& work_;
    sf::Context context_;
    sf::Font font_;
    sf::RenderTexture target_;
    std::vector<sf::Text> labels_;
};

} // namespace

std::unique_ptr<LabelContender> sfmlLabels(const LabelWorkload& workload) {
    return std::make_unique<SfmlLabels>(workload);
}

} // namespace bench
