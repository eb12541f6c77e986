apiVersion: podfit/v1
kind: Case
about: Pods that ask for different amounts have no one amount to lower.
args: [explain, --literal, -f, ../everyday/_types.yaml]
status: 1
expect:
  causes: [{fixes: [{message: "in Pod/default/a and Pod/default/b, lower each pod's request for cpu to at most 8"}]}]
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
spec:
  template:
    spec:
      requirements: []
---
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  containers: [{name: main, resources: {requests: {cpu: 20}}}]
---
apiVersion: v1
kind: Pod
metadata: {name: b}
spec:
  containers: [{name: main, resources: {requests: {cpu: 30}}}]
