apiVersion: podfit/v1
kind: Case
about: A pod on a node that the input lacks is dropped, even if a node group has that node's name.
rules: [E1]
args: [estimate, --literal, -f, _group.yaml]
expect:
  nodeGroups: [{nodes: [{name: workers-e-0, pods: [default/web]}], unscheduled: []}]
---
apiVersion: v1
kind: Pod
metadata: {name: stray}
spec: {nodeName: workers, containers: [{name: app, ports: [{containerPort: 80, hostPort: 80}]}]}
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec: {containers: [{name: app, ports: [{containerPort: 80, hostPort: 80}]}]}
