apiVersion: podfit/v1
kind: Case
about: Two pods differ only in matchFields, so one is placed and the other ignored.
rules: [P19]
args: [plan, --literal]
status: 1
expect:
  newNodes: [{pods: [default/plain]}]
  ignored: [{pod: default/pinned, reason: InvalidRequirement}]
---
apiVersion: podfit/v1
kind: InstanceType
metadata: {name: small, labels: {kubernetes.io/os: linux}}
spec:
  capacity: {cpu: 2, memory: 4Gi, pods: 10}
  offerings: [{zone: a, capacityType: on-demand, price: 1}]
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: pool}
spec: {template: {spec: {requirements: []}}}
---
apiVersion: v1
kind: Pod
metadata: {name: plain}
spec:
  containers: [{name: main}]
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions: [{key: kubernetes.io/os, operator: In, values: [linux]}]
---
apiVersion: v1
kind: Pod
metadata: {name: pinned}
spec:
  containers: [{name: main}]
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions: [{key: kubernetes.io/os, operator: In, values: [linux]}]
          matchFields: [{key: metadata.name, operator: In, values: [old]}]
