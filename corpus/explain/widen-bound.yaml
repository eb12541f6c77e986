apiVersion: podfit/v1
kind: Case
about: The advice for a bound is the edit that was solved.
args: [explain]
status: 1
expect:
  causes:
  - fixes:
    - message: "in NodePool/default, change karpenter.k8s.aws/instance-cpu Lt [9] to karpenter.k8s.aws/instance-cpu Lt [17]"
    - code: LowerRequest
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
spec:
  template:
    spec:
      requirements: [{key: karpenter.k8s.aws/instance-cpu, operator: Lt, values: ["9"]}]
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec:
  containers: [{name: main, resources: {requests: {cpu: 14}}}]
