#include "examine/examine.hpp"

#include <algorithm>

#include "cases/cases.hpp"
#include "rules/inputs.hpp"

namespace keypad {

std::vector<Input> probes(std::vector<Input> extra) {
    std::vector<Input> inputs = std::move(extra);
    for (const CaseFile& file : project_cases()) file.add_inputs_to(inputs);
    inputs.insert(inputs.end(), tours().begin(), tours().end());

    // Middle keys are where the decisions are, so some inputs have nothing else.
    std::mt19937 random(67256);
    for (const std::size_t size : {2, 3, 4, 8, 16, 32, 64, 128, 256, 512, 999, 1000}) {
        for (int i = 0; i < 2; ++i) inputs.push_back(random_input(random, size));
        inputs.push_back(random_input(random, size, middle_keys));
    }

    std::sort(inputs.begin(), inputs.end());
    inputs.erase(std::unique(inputs.begin(), inputs.end()), inputs.end());
    return inputs;
}

std::vector<Input> sample_of(const std::vector<Input>& probes) {
    constexpr std::size_t size = 30;
    std::vector<Input> sample;
    for (std::size_t i = 0; i < size; ++i)
        sample.push_back(probes[i * (probes.size() - 1) / (size - 1)]);
    official_examples().add_inputs_to(sample);
    std::sort(sample.begin(), sample.end());
    return sample;
}

}  // namespace keypad
