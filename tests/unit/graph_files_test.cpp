#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>
#include <ranges>

#include "core/formats/file.h"
#include "core/graph/files/graph_file.h"
#include "tests/support/fixtures.h"

namespace pathscope::test {
namespace {

using testing::HasSubstr;

GraphReading reading_of(std::string_view text) { return must(read_graph(text).finish()); }

/// "S → A 3; A – G 2"
std::string edges_in(std::string_view text) {
  const Result<GraphReading> read = read_graph(text).finish();
  if (!read) return read.error();
  std::vector<std::string> edges;
  for (const GraphEdge& edge : read->graph.edges)
    edges.push_back(fmt::format("{} {}", read->graph.name_of(edge), graph_cost_text(edge.cost)));
  return join(edges, "; ");
}

TEST(EdgeLists, ReadTheSameHoweverTheyAreTyped) {
  for (const std::string_view text : {"S A 3\nA G 1.5",
                                      "S,A,3\r\nA,G,1.5\r\n",
                                      "\uFEFFfrom,to,cost\nS,A,3\nA,G,1.5\n,,\n",
                                      "S\tA\t3\nA\t\tG\t1.5",
                                      "S - A 3\nA -- G 1.5",
                                      "sep=;\nS;A;3\nA;G;1,5",
                                      "S A 3\nA G 1,5",
                                      "\"S\",\"A\",\"3\"\n\"A\",\"G\",\"1.5\"",
                                      "  S   A   3 # first\n\n// next\nA, G, 1.5,",
                                      "weight,Source,Target\n3,S,A\n1.5,A,G",
                                      "('S', 'A', 3),\n('A', 'G', 1.5)",
                                      "S A {'weight': 3}\nA G {'weight': 1.5, 'red': 1}",
                                      "S – A: 3\nA <-> G (1.5)",
                                      "“S” “A” 3\nA G 1.5",
                                      "Roads of the town\nS A 3\nA G 1.5",
                                      "3 2\nS A 3\nA G 1.5",
                                      "S-A 3\nA-G 1.5",
                                      "```text\nS\u00A0A 3\nA G 1.5\n```",
                                      ",from,,to,cost\n0,S,x;y,A,3\n1,A,,G,1.5",
                                      "Node 1,Node 2,Distance\nS,A,3\nA,G,1.5"}) {
    EXPECT_EQ(edges_in(text), "S – A 3; A – G 1.5") << text;
    EXPECT_TRUE(looks_like_graph("a.txt", text)) << text;
  }
  for (const std::string_view text :
       {"S -> A 3\nA -> G 0", "S->A 3\nG<-A 0", "S→A 3, A→G 0", "S -> A: 3\nA --> G = 0", "S -> A, 3\nA -> G [0]",
        "from to cost\nS -> A 3\nA -> G 0", "Source,Target,Type,Id,Weight\nS,A,Directed,0,3\nA,G,Directed,1,0",
        "start_state: S\ngoal_states: G\nS 0:S->A A 3.0\nA Right G 0.0"}) {
    EXPECT_EQ(edges_in(text), "S → A 3; A → G 0") << text;
    EXPECT_TRUE(looks_like_graph("a.txt", text)) << text;
  }
  EXPECT_EQ(
      edges_in(
          "Sibiu -> Rimnicu Vilcea 80\nRoom 1 -> Room 2\nCluj-Napoca d'Or 4\n\"A, B\",Bad - Ems,2\n(0, 1) (0, 2) {}"),
      "Sibiu → Rimnicu Vilcea 80; Room 1 → Room 2 1; Cluj-Napoca – d'Or 4; A, B – Bad - Ems 2; (0, 1) – (0, 2) 1");
  EXPECT_TRUE(must(read_graph("S A\nA - G", {.directed = true}).finish()).graph.edges.front().directed);
}

TEST(EdgeLists, GiveSTheGoalsAndH) {
  const Graph expected = reading_of("start: A\ngoal: B, C\nA -> B 1\nA -> C 2\nh(A) = 1.5\nh(B) = 0").graph;
  EXPECT_EQ(expected[expected.start].name, "A");
  EXPECT_EQ(expected.goals().size(), 2U);
  EXPECT_EQ(expected[expected.start].h, 1'500'000);
  for (const std::string_view text : {"A→B 1, A→C 2; h: A 1.5, B 0; Start = A; Goals: B C",
                                      "A -> B 1\nA -> C 2\nheuristics:\nA 1,5\nB,0\nstart: A\ngoal: B\ngoal: C",
                                      "class: \"GraphSearchTest\"\ndiagram: \"\"\"\nA -> Z\n\"\"\"\ngraph: "
                                      "\"\"\"\nstart_state: A\ngoal_states: B C\nA 0 B\nA 1 C 2\n\"\"\"\n"
                                      "heuristic: \"\"\"\nA 1.5\nB 0\n\"\"\"\n"})
    EXPECT_EQ(reading_of(text).graph, expected) << text;
}

TEST(GraphReaders, SayWhatTheyGuessedOrLeftOut) {
  for (const auto& [text, remark] : std::vector<std::pair<std::string_view, std::string_view>>{
           {"My roads\nS A 3", "line 1: 'My roads' was taken for a title"},
           {"S A 3\nA B\nB G", "line 2: an edge has no cost, so it costs 1 (and 1 more like it)"},
           {"Arad Sibiu\nSibiu Fagaras 99", "line 1: an edge has no cost"},
           {"S;A;1.200", "not as marking thousands"},
           {"S A 0.1234567", "rounded to six decimals"},
           {"S A 1\nh(a) = 2", "line 2: 'a' has no edge"},
           {"graph {\n S -- A [label=\"3 km\"] }", "line 2: the label '3 km' is not just a number"},
           {"graph { S -- A [weight=2, label=3] }", "'2' was taken"},
           {"graph { S }\ngraph { T }", "line 2: what follows the first graph"}})
    EXPECT_THAT(join(reading_of(text).remarks, "; "), HasSubstr(std::string(remark))) << text;
}

TEST(GraphReaders, GiveTheLineAndCauseOfWhatTheyRefuse) {
  for (const auto& [text, error] : std::vector<std::pair<std::string_view, std::string_view>>{
           {"S -> A 1\nA -> G -2", "line 2: the cost of A → G: '-2' is negative"},
           {"S A 1\nA G three", "line 2: the cost of A – G: 'three' is not a number"},
           {"S -> A 1\nA -> G nan", "line 2: the cost of A → G: 'nan' is not a number"},
           {"S;A;1\nA;G;1,000", "line 2: the cost of A – G: '1,000' is not a number"},
           {"S A 1e30", "over the limit"},
           {"S A 1\nRimnicu Vilcea Sibiu 80", "line 2: 'Rimnicu Vilcea Sibiu 80' has more parts than an edge"},
           {"S -> A -> G", "line 1: 'S -> A -> G' is more than one edge"},
           {"S -> A 1\nA ->", "line 2: a node has no name"},
           {"start: A\nstart: B\nA B 1", "line 2: both 'A' and 'B' are marked as the start"},
           {"A B 1\nh(A) = 1\nh(A) = 2", "line 3: A has been given another h already"},
           {"S A 1\nM\xFCnchen A 2", "line 2, column 2: this is another encoding"},
           {"digraph {\n S -> A [weight=-1]\n}", "line 2: the cost of S → A: '-1' is negative"},
           {"digraph {\n S -> \"A\n}", "line 2: a quote opens here and is never closed"},
           {"digraph {\n S -> A\n", "the file ends before the graph's closing brace"},
           {"digraph {\n\n S -> ; }", "line 3: ';' is out of place"},
           {"digraph {\n S [pos=\"1\"] }", "line 2: the position of S is '1'"},
           {"<graphml>\n<graph>\n<node id=\"a\"></graph>", "line 3: the XML is broken"},
           {"<SEARCH><GRAPH>\n<EDGE><STARTINDEX>4</STARTINDEX></EDGE></GRAPH></SEARCH>",
            "line 2: no node has the index '4'"},
           {"# nothing\n", "the graph has no nodes"}})
    EXPECT_THAT(edges_in(text), HasSubstr(std::string(error))) << text;
  const std::string many = fmt::format("{{ n{} }}", fmt::join(std::views::iota(0, 3000), " n"));
  EXPECT_THAT(edges_in(fmt::format("digraph {{ {0} -> {0} }}", many)), HasSubstr("at most 5000000 edges"));
}

TEST(DotFiles, AreReadInTheWholeLanguage) {
  const std::string_view text = R"(/* made by hand */ STRICT DiGraph "My graph" {
    rankdir=LR; graph [fontsize=9]
    node [shape=circle, h=7]
    a [start=true pos="10,20!"; label=<<b>A</b>>]
    # a line of the preprocessor
    a:n -> { b; "c" + " d" } -> e [color=red][label=2]
    subgraph cluster_0 { edge [cost=4]; node [h=""]; e -> f:port:sw; f [goal=true] }
    f -> a [dir=none]  // both ways
    a -> b [weight=2.0]
    1.5 -> -2 [label="on foot"]
  })";
  EXPECT_EQ(edges_in(text), "a → b 2; a → c d 2; b → e 2; c d → e 2; e → f 4; f – a 1; 1.5 → -2 1");
  const GraphReading read = reading_of(text);
  EXPECT_THAT(read.remarks, testing::IsEmpty());
  EXPECT_EQ(read.graph[read.graph.start], (Vertex{"a", 7 * kGraphUnit, Location{10, -20}}));
  EXPECT_EQ(read.graph[read.graph.goals().at(0)], (Vertex{.name = "f", .goal = true}));
}

TEST(GraphXml, IsReadAsNetworkXAndAIspaceWriteIt) {
  const Graph graphml = reading_of(R"(<?xml version='1.0' encoding='utf-8'?>
    <graphml xmlns="http://graphml.graphdrawing.org/xmlns">
    <key id="d0" for="node" attr.name="h"/><key id="d1" for="node" attr.name="start"/><key id="d2" for="node" attr.name="goal"/>
    <key id="d3" for="node" attr.name="x"/><key id="d4" for="node" attr.name="y"/>
    <key id="d5" for="edge" attr.name="weight"><default>2.5</default></key>
    <graph edgedefault="directed"><edge source="P &amp; Q" target="R"/>
    <node id="P &amp; Q"><data key="d0">2</data><data key="d1">True</data><data key="d3">1</data><data key="d4">-5</data></node>
    <node id="R"><data key="d2">true</data><data key="d1">False</data></node></graph></graphml>)")
                            .graph;
  const Graph applet = reading_of(R"(<?xml version="1.0" ?><SEARCH><GRAPH>
    <NODE><NAME>R</NAME><INDEX>3</INDEX><TYPE>GOAL</TYPE></NODE>
    <NODE><NAME>P &amp; Q</NAME><INDEX>0</INDEX><XPOS>1</XPOS><YPOS>5</YPOS><TYPE>START</TYPE><HEURISTICVALUE>2.0</HEURISTICVALUE></NODE>
    <EDGE><STARTINDEX>0</STARTINDEX><ENDINDEX>3</ENDINDEX><COST>2.5</COST></EDGE></GRAPH></SEARCH>)")
                           .graph;
  const Graph expected{{{"P & Q", 2 * kGraphUnit, Location{1, 5}}, {.name = "R", .goal = true}},
                       {{node_at(0), node_at(1), 2'500'000, true}},
                       node_at(0)};
  EXPECT_EQ(graphml, expected);
  EXPECT_EQ(applet, expected);
}

TEST(GraphReaders, NeverTakeAMapOrAWellForAGraph) {
  for (const std::string_view text :
       {"S,0,0\n0,1,0\n0,0,G", "S;0,0;1,0\n0,0;2,0;G", "S . .\n# # G", "S--G", "S - - G\n- # # -", "S G", "S o\nx G",
        "S,G,1\n0,0,1", "0 1 0\n0 0 0\n1 0 0", "Level one 3\n#####\n#S.G#\n#####", "#####\nA   B\n#####",
        "start: 0,0\ngoal: 2,1\n0 1 0\n0 0 0", "S 2 3\n4 5 6\n7 8 G", "A,B,C\nS,0,0\n0,0,G", "o x o\no A x\nB o o",
        "W,W,W\n ,S, \nW,G,W", "F,S,0", "My maze\nby Kim\nS..\n..G", "XXX XXX\nXS GX"})
    EXPECT_FALSE(looks_like_graph("a.txt", text)) << text;
  for (const char* folder : {"/examples", "/tests/fixtures/one-maze", "/lessons"}) {
    for (const auto& file : std::filesystem::directory_iterator(std::string(PATHSCOPE_SOURCE) + folder)) {
      const bool is_graph = file.path().extension() == ".dot" || file.path().extension() == ".edges";
      EXPECT_TRUE(file.is_directory() || looks_like_graph("a", must(read_file(file.path()))) == is_graph)
          << file.path();
    }
  }
}

}  // namespace
}  // namespace pathscope::test
