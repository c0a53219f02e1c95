#include <cstdlib>
#include <string>
#include <utility>
#include <vector>

std::string solution(std::vector<int> numbers, std::string hand) {
  auto locate = [](int digit) {
    if (digit == 0) return std::make_pair(3, 1);
    return std::make_pair((digit - 1) / 3, (digit - 1) % 3);
  };
  auto moves = [](std::pair<int, int> a, std::pair<int, int> b) {
    return std::abs(a.first - b.first) + std::abs(a.second - b.second);
  };

  std::string result;
  std::pair<int, int> left_at{3, 0};
  std::pair<int, int> right_at{3, 2};
  const bool lefty = hand == "left";
  for (const auto& digit : numbers) {
    const auto target = locate(digit);
    bool use_left = target.second == 0;
    if (target.second == 1) {
      const int from_left = moves(left_at, target);
      const int from_right = moves(right_at, target);
      use_left = from_left == from_right ? lefty : from_left < from_right;
    }
    if (use_left) {
      left_at = target;
      result += "L";
    } else {
      right_at = target;
      result += "R";
    }
  }
  return result;
}
