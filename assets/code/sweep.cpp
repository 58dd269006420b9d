// Write find_pairs. Then:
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

// The exact test, which is counted.
bool collide(const Box& a, const Box& b) {
    calls.emplace_back(a.index, b.index);
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

// Return the indices of every pair of boxes that overlap, once each.
Pairs find_pairs([[maybe_unused]] std::vector<Box> boxes) {
    // Your code goes here.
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
