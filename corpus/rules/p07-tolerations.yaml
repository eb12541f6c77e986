apiVersion: podfit/v1
kind: Case
about: A toleration must match in effect and, by its operator, in value.
rules: [P7]
args: [plan, --literal, -f, _types.yaml]
status: 1
expect:
  newNodes: [{pods: [default/equal, default/greater]}]
  unscheduled:
  - {pod: default/not-less, reason: UntoleratedTaint}
  - {pod: default/other-effect, reason: UntoleratedTaint}
  - {pod: default/other-value, reason: UntoleratedTaint}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
spec: {template: {spec: {requirements: [], taints: [{key: tier, value: "5", effect: NoSchedule}]}}}
---
apiVersion: v1
kind: Pod
metadata: {name: equal}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}], tolerations: [{key: tier, value: "5"}]}
---
apiVersion: v1
kind: Pod
metadata: {name: greater}
spec:
  containers: [{name: app, resources: {requests: {cpu: "1"}}}]
  tolerations: [{key: tier, operator: Gt, value: "4"}]
---
apiVersion: v1
kind: Pod
metadata: {name: not-less}
spec:
  containers: [{name: app, resources: {requests: {cpu: "1"}}}]
  tolerations: [{key: tier, operator: Lt, value: "5"}]
---
apiVersion: v1
kind: Pod
metadata: {name: other-effect}
spec:
  containers: [{name: app, resources: {requests: {cpu: "1"}}}]
  tolerations: [{key: tier, operator: Exists, effect: NoExecute}]
---
apiVersion: v1
kind: Pod
metadata: {name: other-value}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}], tolerations: [{key: tier, value: "6"}]}
