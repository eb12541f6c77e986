apiVersion: podfit/v1
kind: Case
about: A pod cannot select an added node by the name that it has in the result.
rules: [T7]
args: [estimate, --literal, -f, _group.yaml]
status: 1
expect:
  nodeGroups: [{nodes: [], unscheduled: [{pod: default/web, reason: TemplateRejects}]}]
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec:
  containers: [{name: app, resources: {requests: {cpu: "1"}}}]
  nodeSelector: {kubernetes.io/hostname: workers-e-0}
