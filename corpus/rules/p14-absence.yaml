apiVersion: podfit/v1
kind: Case
about: NotIn agrees with DoesNotExist because both allow absence, and Exists does not.
rules: [P14]
args: [plan, --literal, -f, _types.yaml]
status: 1
expect:
  newNodes: [{pods: [default/not-in]}]
  unscheduled: [{pod: default/exists, reason: IncompatibleRequirements}]
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
spec: {template: {spec: {requirements: [{key: team, operator: DoesNotExist}]}}}
---
apiVersion: v1
kind: Pod
metadata: {name: exists}
spec:
  containers: [{name: app, resources: {requests: {cpu: "1"}}}]
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms: [{matchExpressions: [{key: team, operator: Exists}]}]
---
apiVersion: v1
kind: Pod
metadata: {name: not-in}
spec:
  containers: [{name: app, resources: {requests: {cpu: "1"}}}]
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms: [{matchExpressions: [{key: team, operator: NotIn, values: [red]}]}]
