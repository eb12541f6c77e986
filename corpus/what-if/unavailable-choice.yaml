apiVersion: podfit/v1
kind: Case
about: A type with several values for a label loses only the one that is short.
args: [plan, --unavailable, tenancy=dedicated]
status: 1
expect: {summary: {scheduled: 1}, unscheduled: [{pod: default/alone}]}
---
apiVersion: v1
kind: Pod
metadata: {name: any}
spec:
  containers: [{name: main, resources: {requests: {cpu: 1}}}]
---
apiVersion: v1
kind: Pod
metadata: {name: alone}
spec:
  nodeSelector: {karpenter.k8s.aws/instance-tenancy: dedicated}
  containers: [{name: main, resources: {requests: {cpu: 1}}}]
