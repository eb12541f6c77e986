apiVersion: podfit/v1
kind: Case
about: Gt leaves its bound out, and Lte takes it in.
rules: [P11]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
expect:
  newNodes: [{pods: [default/above], instanceTypes: [large]}, {pods: [default/at-most], instanceTypes: [small]}]
---
apiVersion: v1
kind: Pod
metadata: {name: above}
spec:
  containers: [{name: app, resources: {requests: {cpu: "1"}}}]
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms: [{matchExpressions: [{key: example.com/cpus, operator: Gt, values: ["2"]}]}]
---
apiVersion: v1
kind: Pod
metadata: {name: at-most}
spec:
  containers: [{name: app, resources: {requests: {cpu: "1"}}}]
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms: [{matchExpressions: [{key: example.com/cpus, operator: Lte, values: ["2"]}]}]
