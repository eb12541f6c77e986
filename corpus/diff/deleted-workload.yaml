apiVersion: podfit/v1
kind: Case
about: A workload that the head lacks goes, with its live pods.
args: [diff, -f, ../everyday/_types.yaml, -f, ../what-if/_cluster.yaml, --base, ../what-if/_same.yaml, --head, _pool.yaml]
expect:
  deleted: [Deployment/default/web]
  workloads: [{basePods: 2, headPods: 0, cpu: -3}]
