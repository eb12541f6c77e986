apiVersion: podfit/v1
kind: Case
about: Heavier pools are passed over when static, not ready or invalid.
rules: [P23]
args: [plan, --literal, -f, _types.yaml]
expect:
  newNodes: [{nodePool: light, pods: [default/web]}]
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: static}
spec: {weight: 9, replicas: 1, template: {spec: {requirements: []}}}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: not-ready}
spec: {weight: 9, template: {spec: {requirements: []}}}
status: {conditions: [{type: Ready, status: "False"}]}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: restricted}
spec: {weight: 9, template: {metadata: {labels: {karpenter.sh/team: red}}, spec: {requirements: []}}}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: repeats}
spec:
  weight: 9
  template:
    spec: {requirements: [], taints: [{key: x, effect: NoSchedule}], startupTaints: [{key: x, effect: NoSchedule}]}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: light}
spec: {template: {spec: {requirements: []}}}
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}], tolerations: [{key: x, operator: Exists}]}
