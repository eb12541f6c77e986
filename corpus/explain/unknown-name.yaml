apiVersion: podfit/v1
kind: Case
about: A name that matches nothing is an error that lists near ones.
args: [explain, chekout, --literal, -f, ../rules/_types.yaml, -f, ../rules/_pool.yaml]
status: 2
stderr: default/checkout
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: checkout}
spec:
  replicas: 1
  selector: {matchLabels: {app: checkout}}
  template:
    metadata: {labels: {app: checkout}}
    spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}
