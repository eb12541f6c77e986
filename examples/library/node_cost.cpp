// node_cost PATH...: the nodes that these manifests need, and their cost.
#include <iostream>
#include <podfit/podfit.hpp>

int main(int argc, char** argv) {
  try {
    const auto cluster = podfit::api::Cluster::from_files({argv + 1, argv + argc});
    const podfit::api::Plan plan = cluster.plan();
    for (const podfit::api::Node& node : plan.new_nodes) {
      std::cout << node.name << ": " << node.instance_type << " with " << node.pods.size() << " pods\n";
    }
    std::cout << plan.new_nodes.size() << " new nodes, $" << plan.hourly_cost << " an hour\n";
    return plan.unscheduled.empty() ? 0 : 1;
  } catch (const podfit::api::Error& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
}
