apiVersion: podfit/v1
kind: Case
about: A new DaemonSet costs its request on every node.
args: [diff, -f, ../everyday/_types.yaml, -f, ../what-if/_cluster.yaml, --base, _pool.yaml, --head, _pool.yaml, --head, _agent.yaml]
expect: {workloads: [{workload: DaemonSet/default/agent, headPods: 2, cpu: 0.2}]}
