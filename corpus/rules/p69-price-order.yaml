apiVersion: podfit/v1
kind: Case
about: Types go by their cheapest offering that the node allows, then by name, whatever the catalogue's order.
rules: [P69, P75, P81]
args: [plan, --literal, -f, _pool.yaml]
expect:
  newNodes: [{pods: [default/web], instanceTypes: [twin-1, twin-2, dear-here]}]
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}], nodeSelector: {topology.kubernetes.io/zone: b}}
---
apiVersion: podfit/v1
kind: InstanceType
metadata: {name: dear-here}
spec:
  capacity: {cpu: 2, memory: 8Gi, pods: 10}
  offerings: [{zone: a, capacityType: on-demand, price: 0.1}, {zone: b, capacityType: on-demand, price: 0.9}]
---
apiVersion: podfit/v1
kind: InstanceType
metadata: {name: twin-2}
spec: {capacity: {cpu: 2, memory: 8Gi, pods: 10}, offerings: [{zone: b, capacityType: on-demand, price: 0.5}]}
---
apiVersion: podfit/v1
kind: InstanceType
metadata: {name: twin-1}
spec: {capacity: {cpu: 2, memory: 8Gi, pods: 10}, offerings: [{zone: b, capacityType: on-demand, price: 0.5}]}
