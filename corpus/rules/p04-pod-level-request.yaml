apiVersion: podfit/v1
kind: Case
about: A pod-level request replaces what the containers ask for.
rules: [P4]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
expect:
  newNodes: [{pods: [default/web], requests: {cpu: "5"}}]
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}], resources: {requests: {cpu: "5"}}}
