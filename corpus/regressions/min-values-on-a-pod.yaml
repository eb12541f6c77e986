apiVersion: podfit/v1
kind: Case
about: Only a pool's requirements have minValues.
args: [plan, -f, ../everyday/_types.yaml]
expect: {summary: {scheduled: 1}}
stderr: unknown field "minValues" is ignored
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
metadata: {name: web}
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions: [{key: node.kubernetes.io/instance-type, operator: Exists, minValues: 3}]
  containers: [{name: main, resources: {requests: {cpu: 1}}}]
