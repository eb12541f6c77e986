apiVersion: podfit/v1
kind: Case
about: A pod takes one pod slot, even if a container asks for the resource `pods`.
rules: [K10]
args: [estimate, --literal]
expect:
  nodeGroups: [{nodes: [{pods: [default/web-0, default/web-1]}]}]
---
apiVersion: podfit/v1
kind: NodeGroup
metadata: {name: workers}
spec: {template: {status: {capacity: {cpu: 1, memory: 1Gi, pods: 2}}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 2
  template: {spec: {containers: [{name: main, resources: {requests: {pods: 2}}}]}}
