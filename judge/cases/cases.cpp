#include "cases/cases.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>

#include "cases/case_line.hpp"
#include "embedded.hpp"

namespace keypad {
namespace {

// The site's run panel gives the expected result on the line after the input.
bool is_lone_result(std::span<const Token> tokens) {
    if (tokens.empty() || tokens.back().kind != Token::Kind::Letters) return false;
    const std::string label = upper_case(tokens.front().text);
    return tokens.size() == 1 || label == "기댓값" || label == "EXPECTED" || label == "RESULT";
}

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};

}  // namespace

std::string file_name(const std::string& path) { return path == "-" ? "<stdin>" : path; }

std::string read_text(const std::string& path) {
    const std::string name = file_name(path);
    const std::unique_ptr<std::FILE, CloseFile> opened(
        path == "-" ? nullptr : std::fopen(path.c_str(), "rb"));
    std::FILE* file = path == "-" ? stdin : opened.get();
    if (!file) throw BadFile(name, std::strerror(errno));

    std::string text;
    std::array<char, 65536> block{};
    while (const std::size_t size = std::fread(block.data(), 1, block.size(), file)) {
        text.append(block.data(), size);
        if (text.size() > max_file_mebibytes << 20)
            throw BadFile(
                name, "larger than the limit of " + std::to_string(max_file_mebibytes) + " MiB");
    }
    if (std::ferror(file) != 0) throw BadFile(name, std::strerror(errno));
    if (text.find('\0') != std::string::npos)
        throw BadFile(name, "has NUL bytes, as UTF-16 and binary files do; save it as UTF-8 text");
    return text;
}

CaseFile read_cases(const std::string& path) {
    return parse_cases(file_name(path), read_text(path));
}

CaseFile parse_cases(const std::string& name, std::string_view text) {
    CaseFile file{name, {}};
    const std::string plain = with_plain_punctuation(text);
    bool result_may_follow = false;
    for (std::size_t begin = 0, number = 1; begin < plain.size(); ++number) {
        const std::size_t end = std::min(plain.find('\n', begin), plain.size());
        const Line line = tokenize(std::string_view(plain).substr(begin, end - begin));
        begin = end + 1;
        if (line.tokens.empty()) continue;
        try {
            const std::optional<WrittenCase> written = find_case(line.tokens);
            if (written) {
                if (written->result) check_result(written->input, *written->result);
                file.cases.push_back({written->input, number, std::string(line.comment)});
            } else if (result_may_follow && is_lone_result(line.tokens)) {
                check_result(file.cases.back().input, line.tokens.back().text);
            }
            result_may_follow = written && !written->result;
        } catch (const BadLine& error) {
            throw BadFile(name + ':' + std::to_string(number), error.what());
        }
    }
    if (file.cases.empty()) throw BadFile(name, R"(no cases; a case looks like [0, 0], "right")");
    return file;
}

const std::vector<CaseFile>& project_cases() {
    static const auto all = [] {
        std::vector<CaseFile> files;
        for (const auto& [name, text] : embedded_cases()) files.push_back(parse_cases(name, text));
        return files;
    }();
    return all;
}

}  // namespace keypad
