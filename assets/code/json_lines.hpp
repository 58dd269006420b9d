// {code-comment-the-rest}

struct Json {
    double number = 0;
    bool is_null = false;
    std::vector<Json> items;
    std::vector<std::string> keys;  // {code-comment-keys}

    bool has(const std::string& key) const {
        return std::find(keys.begin(), keys.end(), key) != keys.end();
    }
    const Json& operator[](const std::string& key) const {
        return items.at(std::find(keys.begin(), keys.end(), key) - keys.begin());
    }
    const Json& operator[](int index) const { return items.at(index); }
    int whole() const { return static_cast<int>(number); }
};

// {code-comment-json}
Json read_json(std::istream& in) {
    Json value;
    char first = 0, next = 0;
    in >> first;
    if (first == 'n') {
        in.ignore(3);
        value.is_null = true;
    } else if (first != '[' && first != '{') {
        in.unget() >> value.number;
    } else if (in.peek() == ']') {
        in.ignore();
    } else {
        do {
            if (first == '{') {
                in >> std::quoted(value.keys.emplace_back()) >> next;
            }
            value.items.push_back(read_json(in));
        } while (in >> next && next == ',');
    }
    return value;
}

std::string to_json(int number) { return std::to_string(number); }

std::string to_json(std::pair<int, int> pair) {
    return "[" + to_json(pair.first) + "," + to_json(pair.second) + "]";
}

template <typename T>
std::string to_json(const std::vector<T>& items) {
    std::string text;
    for (const T& item : items) {
        text += (text.empty() ? "" : ",") + to_json(item);
    }
    return "[" + text + "]";
}

template <typename T>
std::string to_json(const std::optional<T>& value) {
    return value ? to_json(*value) : "null";
}

std::string answer(const Json& scene);

int main() {
    std::string line;
    std::getline(std::cin, line);  // {code-comment-greeting}
    std::cout << "\n{\"ready\":true}" << std::endl;
    while (std::getline(std::cin, line)) {
        std::istringstream scene(line);
        calls.clear();
        const std::string result = answer(read_json(scene));
        // {code-comment-line-end}
        std::cout << "\n{\"answer\":" << result << ",\"calls\":" << to_json(calls) << "}" << std::endl;
    }
}
