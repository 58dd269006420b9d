// {code-comment-write-find-path}
//   c++ -std=c++17 -o path path.cpp && sweepstar check path -- ./path

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <iostream>
#include <optional>
#include <queue>
#include <sstream>
#include <string>
#include <vector>

using Path = std::optional<std::vector<int>>;
using Edges = std::vector<std::pair<int, double>>;

std::vector<std::vector<int>> calls;

struct Graph {
    std::vector<Edges> edges;
    std::vector<double> estimates;

    int size() const { return static_cast<int>(edges.size()); }
    // {code-comment-neighbours}
    const Edges& neighbours(int node) const {
        calls.push_back({node});
        return edges.at(node);
    }
    // {code-comment-estimate}
    double estimate(int node) const { return estimates.at(node); }
};

// {code-comment-return-path}
Path find_path([[maybe_unused]] const Graph& graph, [[maybe_unused]] int start,
               [[maybe_unused]] int goal) {
    // {code-comment-here}
    return std::nullopt;
}

#include "json_lines.hpp"

std::string answer(const Json& scene) {
    Graph graph;
    for (const Json& list : scene["neighbours"].items) {
        Edges& edges = graph.edges.emplace_back();
        for (const Json& edge : list.items) {
            edges.emplace_back(edge[0].whole(), edge[1].number);
        }
    }
    for (const Json& estimate : scene["estimates"].items) {
        graph.estimates.push_back(estimate.number);
    }
    return to_json(find_path(graph, scene["start"].whole(), scene["goal"].whole()));
}
