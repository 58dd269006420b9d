// {code-comment-write-find-pairs}
//   c++ -std=c++17 -o sweep sweep.cpp && sweepstar check sweep -- ./sweep

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <iostream>
#include <optional>
#include <queue>
#include <sstream>
#include <string>
#include <vector>

struct Box {
    int index;
    double left, top, right, bottom;
};
using Pairs = std::vector<std::pair<int, int>>;

Pairs calls;

// {code-comment-collide}
bool collide(const Box& a, const Box& b) {
    calls.emplace_back(a.index, b.index);
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

// {code-comment-return-pairs}
Pairs find_pairs([[maybe_unused]] std::vector<Box> boxes) {
    // {code-comment-here}
    return {};
}

#include "json_lines.hpp"

std::string answer(const Json& scene) {
    std::vector<Box> boxes;
    for (const Json& box : scene["boxes"].items) {
        const double left = box[0].number, top = box[1].number;
        const int index = static_cast<int>(boxes.size());
        boxes.push_back({index, left, top, left + box[2].number, top + box[3].number});
    }
    return to_json(find_pairs(boxes));
}
