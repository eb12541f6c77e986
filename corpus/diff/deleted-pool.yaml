apiVersion: podfit/v1
kind: Case
about: A deleted pool's nodes are drained.
args: [diff, -f, ../everyday/_types.yaml, -f, ../what-if/_cluster.yaml, --base, _pool.yaml, --head, _agent.yaml]
status: 1
expect:
  deleted: [NodePool/default]
  head: {totalHourlyCost: 0}
  newlyUnscheduled: [{pod: default/web-old}, {pod: default/web-new}]
