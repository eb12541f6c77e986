apiVersion: podfit/v1
kind: Case
about: A pod comes to tolerate a soft taint only when nothing else will do.
rules: [P46]
args: [plan, --literal, -f, _types.yaml]
expect:
  newNodes: [{nodePool: soft, pods: [default/big]}, {nodePool: plain, pods: [default/little]}]
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: soft}
spec: {weight: 9, template: {spec: {requirements: [], taints: [{key: busy, effect: PreferNoSchedule}]}}}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: plain}
spec: {template: {spec: {requirements: [{key: node.kubernetes.io/instance-type, operator: In, values: [small]}]}}}
---
apiVersion: v1
kind: Pod
metadata: {name: big}
spec: {containers: [{name: app, resources: {requests: {cpu: 7500m}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: little}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}
