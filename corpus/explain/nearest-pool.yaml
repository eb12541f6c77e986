apiVersion: podfit/v1
kind: Case
about: A pool that only a taint closes is nearer than those without room, which share a line.
args: [explain, --literal, -f, ../rules/_types.yaml]
status: 1
expect:
  causes:
  - nodePools: [{pools: [NodePool/big]}, {pools: [NodePool/b, NodePool/a]}]
    fixes: [{message: "in Pod/default/web, add a toleration for reserved=batch:NoSchedule"}]
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: a}
spec: {template: {spec: {requirements: [{key: node.kubernetes.io/instance-type, operator: In, values: [small]}]}}}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: b}
spec: {template: {spec: {requirements: [{key: node.kubernetes.io/instance-type, operator: In, values: [small]}]}}}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: big}
spec: {template: {spec: {requirements: [], taints: [{key: reserved, value: batch, effect: NoSchedule}]}}}
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec: {containers: [{name: app, resources: {requests: {cpu: "3"}}}]}
