// Times npm's @blex41/word-search for engine.py: a line of JSON in, a line of JSON out.
const { createInterface } = require("node:readline");
const WordSearch = require("@blex41/word-search");

function timed(dictionary, side) {
  const start = process.cpuUsage();
  const options = { dictionary, rows: side, cols: side, maxWords: dictionary.length };
  const placed = new WordSearch({ ...options, backwardsProbability: 0.5 }).words.length;
  const { user, system } = process.cpuUsage(start);
  return [(user + system) / 1000, placed === dictionary.length];
}

console.log(require("@blex41/word-search/package.json").version);
createInterface({ input: process.stdin }).on("line", (line) => {
  const { lists, side } = JSON.parse(line);
  console.log(JSON.stringify(lists.map((words) => timed(words, side))));
});
