apiVersion: podfit/v1
kind: Case
about: A pod with a DRA claim is reported by name.
rules: [U5]
args: [plan, -f, _types.yaml]
status: 1
expect: {unscheduled: [{reason: UsesDRA}]}
stderr: "Pod default/a: DRA"
---
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  resourceClaims: [{name: gpu, resourceClaimName: gpu}]
  containers: [{name: main, resources: {requests: {cpu: 1}}}]
