apiVersion: podfit/v1
kind: Case
about: A limit that the existing nodes exceed blocks even the types that have none of its resource.
rules: [P31]
args: [plan, --literal, -f, _types.yaml]
status: 1
expect:
  newNodes: []
  unscheduled: [{pod: default/web, reason: LimitsExceeded}]
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
spec: {limits: {example.com/gpu: 1}, template: {spec: {requirements: []}}}
---
apiVersion: v1
kind: Node
metadata: {name: old, labels: {karpenter.sh/nodepool: default, node.kubernetes.io/instance-type: gpu}}
spec: {providerID: old}
status: {capacity: {example.com/gpu: 2}}
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec: {containers: [{name: app}]}
