// {code-comment-mend-repath}
//   c++ -std=c++17 -o repath repath.cpp && sweepstar check repath -- ./repath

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

struct Point {
    double x, y;
};

struct Monster {
    Point position, heading;
    int nearest;
    std::optional<std::pair<int, int>> edge;
    std::optional<int> walking_to;
};

std::vector<std::vector<int>> calls;

struct Graph {
    std::vector<Point> positions;
    std::vector<Edges> edges;

    Point position(int node) const { return positions.at(node); }
    // {code-comment-neighbours}
    const Edges& neighbours(int node) const {
        calls.push_back({node});
        return edges.at(node);
    }
    // {code-comment-dijkstra}
    std::vector<int> path(int start, int goal) const {
        std::vector<int> next(edges.size(), -1);
        std::priority_queue<std::pair<double, std::pair<int, int>>> frontier;
        frontier.push({0, {goal, goal}});
        while (next.at(start) < 0) {
            const auto [saving, step] = frontier.top();
            frontier.pop();
            if (next[step.first] < 0) {
                next[step.first] = step.second;
                for (const auto& [near, cost] : neighbours(step.first)) {
                    frontier.push({saving - cost, {near, step.first}});
                }
            }
        }
        std::vector<int> nodes{start};
        while (nodes.back() != goal) {
            nodes.push_back(next[nodes.back()]);
        }
        return nodes;
    }
    // {code-comment-cost}
    double cost(const std::vector<int>& nodes) const {
        double total = 0;
        for (size_t i = 1; i < nodes.size(); i++) {
            const Point a = position(nodes[i - 1]), b = position(nodes[i]);
            total += std::hypot(a.x - b.x, a.y - b.y);
        }
        return total;
    }
};

// {code-comment-return-nodes}
Path repath(const Monster& monster, const Graph& graph, int goal) {
    // {code-comment-here}
    return graph.path(monster.nearest, goal);
}

#include "json_lines.hpp"

Point to_point(const Json& pair) { return {pair[0].number, pair[1].number}; }

std::string answer(const Json& scene) {
    static Graph graph;
    if (scene.has("positions")) {  // {code-comment-new-level}
        graph = {};
        for (const Json& position : scene["positions"].items) {
            graph.positions.push_back(to_point(position));
        }
        for (const Json& list : scene["neighbours"].items) {
            Edges& edges = graph.edges.emplace_back();
            for (const Json& edge : list.items) {
                edges.emplace_back(edge[0].whole(), edge[1].number);
            }
        }
    }
    const Json& seen = scene["monster"];
    Monster monster{to_point(seen["position"]), to_point(seen["heading"]), seen["nearest"].whole(), {}, {}};
    if (!seen["edge"].is_null) {
        monster.edge = {seen["edge"][0].whole(), seen["edge"][1].whole()};
    }
    if (!seen["walking_to"].is_null) {
        monster.walking_to = seen["walking_to"].whole();
    }
    return to_json(repath(monster, graph, scene["goal"].whole()));
}
