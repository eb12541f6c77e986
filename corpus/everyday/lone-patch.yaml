apiVersion: podfit/v1
kind: Case
about: A workload without containers is reported and not counted.
rules: [U5]
args: [plan, -f, _types.yaml]
expect: {summary: {pods: 0}}
stderr: "Deployment default/web: has no containers"
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec: {replicas: 3}
